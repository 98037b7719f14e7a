#include "http/access.h"

#include <arpa/inet.h>
#include <limits.h>
#include <openssl/crypto.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void access_new_token(char token[ACCESS_TOKEN_SIZE])
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    for (int i = 0; i < ACCESS_TOKEN_SIZE - 1; i++)
        token[i] = letters[arc4random_uniform(sizeof letters - 1)];
    token[ACCESS_TOKEN_SIZE - 1] = '\0';
}

bool access_token_matches(const char token[ACCESS_TOKEN_SIZE], const char *offered)
{
    return offered && strlen(offered) == ACCESS_TOKEN_SIZE - 1 &&
           CRYPTO_memcmp(token, offered, ACCESS_TOKEN_SIZE) == 0;
}

enum role access_role_of(const struct access *access, const char *offered)
{
    bool owner = access_token_matches(access->owner_token, offered);
    bool guest = access_token_matches(access->join_token, offered);
    return owner ? ROLE_OWNER : guest ? ROLE_GUEST : ROLE_STRANGER;
}

bool access_is_loopback(const char *address)
{
    struct in_addr v4;
    if (inet_pton(AF_INET, address, &v4) == 1)
        return ntohl(v4.s_addr) >> 24 == IN_LOOPBACKNET;
    return strcmp(address, "::1") == 0;
}

static bool is_our_name(const char *name)
{
    char hostname[HOST_NAME_MAX + 1] = "";
    gethostname(hostname, sizeof hostname - 1);
    size_t label = strcspn(hostname, ".");
    return strcasecmp(name, hostname) == 0 ||
           (strncasecmp(name, hostname, label) == 0 && strcasecmp(name + label, ".local") == 0);
}

bool access_is_our_host(const char *host, const char *local_address)
{
    bool bracketed = host[0] == '[';
    size_t length = strcspn(host + bracketed, bracketed ? "]" : ":");
    const char *port = host + bracketed + length;
    if (bracketed && *port++ != ']')
        return false;
    char name[HOST_NAME_MAX + sizeof ".local"];
    if (length == 0 || length >= sizeof name ||
        (*port && (*port != ':' || port[1 + strspn(port + 1, "0123456789")])))
        return false;
    snprintf(name, sizeof name, "%.*s", (int)length, host + bracketed);

    if (strcasecmp(name, local_address) == 0 || is_our_name(name))
        return true;
    return access_is_loopback(local_address) &&
           (access_is_loopback(name) || strcasecmp(name, "localhost") == 0);
}

bool access_is_our_origin(const char *origin, const char *host, bool tls)
{
    const char *scheme = tls ? "https://" : "http://";
    return strncmp(origin, scheme, strlen(scheme)) == 0 &&
           strcasecmp(origin + strlen(scheme), host) == 0;
}

void access_read_cookie(const char *cookies, const char *name, char value[ACCESS_TOKEN_SIZE])
{
    size_t name_length = strlen(name);
    value[0] = '\0';
    while (*(cookies += strspn(cookies, "; "))) {
        size_t length = strcspn(cookies, ";");
        if (length == name_length + ACCESS_TOKEN_SIZE && strncmp(cookies, name, name_length) == 0 &&
            cookies[name_length] == '=')
            snprintf(value, ACCESS_TOKEN_SIZE, "%s", cookies + name_length + 1);
        cookies += length;
    }
}

void access_cookie_header(const char *name, const char *token,
                          char header[ACCESS_COOKIE_HEADER_SIZE])
{
    /* 400 days is the most that browsers allow. Not Secure: the game is served without TLS too. */
    snprintf(header, ACCESS_COOKIE_HEADER_SIZE,
             "Set-Cookie: %s=%s; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax\r\n", name,
             token);
}
