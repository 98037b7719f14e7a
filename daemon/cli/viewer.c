#include "cli/viewer.h"

#include "cli/verb.h"

int viewer_open(const char *database, long long session_id)
{
    return complain("this build cannot show session %lld of %s; use --json", session_id, database);
}
