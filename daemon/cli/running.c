#include "cli/running.h"

#include "cli/state_files.h"
#include "http/client.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int running_announce(const char *database, const char *address, int port)
{
    struct state_path path = state_path(database, RUNNING_ENDING);
    int fd = open(path.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    json_t *where = json_pack("{s:s, s:i}", "address", address, "port", port);
    if (fd >= 0 && json_dumpfd(where, fd, 0) == 0)
        fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK});
    json_decref(where);
    return fd;
}

void running_withdraw(const char *database, int announcement)
{
    if (announcement < 0)
        return;
    struct state_path path = state_path(database, RUNNING_ENDING);
    unlink(path.text);
    close(announcement);
}

/* A file that nobody has locked is a dead daemon's, and its port may be someone else's by now. */
static json_t *read_announcement(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    struct flock lock = {.l_type = F_RDLCK};
    bool alive = fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    json_t *where = alive ? json_loadfd(fd, 0, NULL) : NULL;
    close(fd);
    return where;
}

bool running_find(const char *database, struct running_daemon *daemon)
{
    struct state_path path = state_path(database, RUNNING_ENDING);
    json_t *where = read_announcement(path.text);
    json_t *settings = state_file_read(database, SETTINGS_ENDING);
    const char *address = "", *token = "";
    bool found = json_unpack(where, "{s:s, s:i}", "address", &address, "port", &daemon->port) == 0;
    json_unpack(settings, "{s:s}", "owner_token", &token);
    snprintf(daemon->address, sizeof daemon->address, "%s", address);
    snprintf(daemon->token, sizeof daemon->token, "%s", token);
    json_decref(where);
    json_decref(settings);
    return found;
}

bool running_require(const struct arguments *arguments, struct running_daemon *daemon)
{
    const char *database = argument_database(arguments);
    if (running_find(database, daemon))
        return true;
    complain("no daemon is running on %s; start one with 'swingd', or name its --db", database);
    return false;
}

json_t *running_ask(const struct running_daemon *daemon, const char *path, json_t *body)
{
    char *request = body ? json_dumps(body, JSON_COMPACT) : NULL, *text = NULL;
    json_decref(body);
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    int status =
        http_call(&(struct http_call){daemon->address, daemon->port, daemon->token,
                                      request ? "POST" : "GET", path, request, stream, stream});
    fclose(stream);
    json_t *answer = json_loads(text, JSON_DECODE_ANY, NULL);
    free(text);
    free(request);
    if (status == 200 && answer)
        return answer;

    const char *reason = json_string_value(json_object_get(answer, "error"));
    if (reason)
        complain("%s", reason);
    else
        complain("the daemon on port %d does not answer", daemon->port);
    json_decref(answer);
    return NULL;
}
