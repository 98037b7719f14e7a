#include "http/access.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *host, *reached_at;
    bool ours;
} hosts[] = {
    {"localhost:7420", "127.0.0.1", true},
    {"LOCALHOST", "::1", true},
    {"[::1]:7420", "::1", true},
    {"127.0.0.1:9000", "127.0.0.1", true},
    {"192.0.2.7:7420", "192.0.2.7", true},
    {"192.0.2.8:7420", "192.0.2.7", false},
    {"localhost:7420", "192.0.2.7", false},
    {"example.org:7420", "127.0.0.1", false},
    {"localhost.example.org", "127.0.0.1", false},
    {"127.0.0.1.example.org", "127.0.0.1", false},
    {"127.0.0.1:7420; script-src *", "127.0.0.1", false},
    {"[::1", "::1", false},
    {":7420", "127.0.0.1", false},
    {"", "127.0.0.1", false},
};

START_TEST(only_our_own_names_are_hosts)
{
    ck_assert_int_eq(access_is_our_host(hosts[_i].host, hosts[_i].reached_at), hosts[_i].ours);
}
END_TEST

START_TEST(the_machines_name_counts_under_local_alone)
{
    char name[65] = "", host[128];
    gethostname(name, sizeof name - 1);
    name[strcspn(name, ".")] = '\0';
    snprintf(host, sizeof host, "%s.local:7420", name);
    ck_assert(access_is_our_host(host, "192.0.2.7"));
    snprintf(host, sizeof host, "%s.local.example.org:7420", name);
    ck_assert(!access_is_our_host(host, "192.0.2.7"));
}
END_TEST

START_TEST(an_origin_must_match_in_scheme_name_and_port)
{
    ck_assert(access_is_our_origin("http://localhost:7420", "localhost:7420", false));
    ck_assert(access_is_our_origin("https://localhost:7421", "localhost:7421", true));
    ck_assert(!access_is_our_origin("http://localhost:7421", "localhost:7421", true));
    ck_assert(!access_is_our_origin("http://localhost:8000", "localhost:7420", false));
    ck_assert(!access_is_our_origin("null", "localhost:7420", false));
}
END_TEST

START_TEST(a_token_gives_its_role_and_nothing_like_it_does)
{
    struct access access;
    access_new_token(access.join_token);
    access_new_token(access.owner_token);
    ck_assert_int_eq(access_role_of(&access, access.owner_token), ROLE_OWNER);
    ck_assert_int_eq(access_role_of(&access, NULL), ROLE_STRANGER);

    char cookies[128], token[ACCESS_TOKEN_SIZE];
    snprintf(cookies, sizeof cookies, "a=b; xswingd=%s; swingd=%s; c", access.owner_token,
             access.join_token);
    access_read_cookie(cookies, ACCESS_COOKIE, token);
    ck_assert_int_eq(access_role_of(&access, token), ROLE_GUEST);
    for (int length = ACCESS_TOKEN_SIZE - 2; length >= 0; length--) {
        token[length] ^= 1;
        ck_assert_int_eq(access_role_of(&access, token), ROLE_STRANGER);
        token[length] = '\0';
        ck_assert_int_eq(access_role_of(&access, token), ROLE_STRANGER);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_our_own_names_are_hosts, 0, sizeof hosts / sizeof hosts[0]);
    tcase_add_test(tests, the_machines_name_counts_under_local_alone);
    tcase_add_test(tests, an_origin_must_match_in_scheme_name_and_port);
    tcase_add_test(tests, a_token_gives_its_role_and_nothing_like_it_does);
}
