#include "http/certificate.h"

#include <limits.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DAY_S = 86400,
    LIFETIME_DAYS = 800, /* iOS refuses more than 825 */
};

bool certificate_is_usable(const char *path)
{
    BIO *file = BIO_new_file(path, "r");
    EVP_PKEY *key = file ? PEM_read_bio_PrivateKey(file, NULL, NULL, "") : NULL;
    X509 *certificate = key ? PEM_read_bio_X509(file, NULL, NULL, "") : NULL;
    bool usable =
        certificate && X509_check_private_key(certificate, key) == 1 &&
        X509_cmp_time(X509_get0_notAfter(certificate), &(time_t){time(NULL) + 30 * DAY_S}) > 0;
    X509_free(certificate);
    EVP_PKEY_free(key);
    BIO_free(file);
    return usable;
}

static bool extend(X509 *certificate, int nid, const char *value)
{
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(NULL, NULL, nid, value);
    bool added = extension && X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
    return added;
}

static bool fill_in(X509 *certificate, EVP_PKEY *key, const char *address)
{
    char hostname[HOST_NAME_MAX + 1] = "", names[256];
    gethostname(hostname, sizeof hostname - 1);
    snprintf(names, sizeof names, "DNS:%.*s.local,DNS:localhost,IP:127.0.0.1%s%s",
             (int)strcspn(hostname, ".,"), hostname, address ? ",IP:" : "", address ? address : "");

    X509_NAME *name = X509_get_subject_name(certificate);
    uint64_t serial = (uint64_t)arc4random() << 31 | arc4random();
    return X509_set_version(certificate, X509_VERSION_3) &&
           ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial) &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY_S) &&
           X509_gmtime_adj(X509_getm_notAfter(certificate), (long)LIFETIME_DAYS * DAY_S) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"swingd", -1, -1,
                                      0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           extend(certificate, NID_subject_alt_name, names) &&
           extend(certificate, NID_basic_constraints, "critical,CA:FALSE") &&
           extend(certificate, NID_ext_key_usage, "serverAuth") &&
           X509_sign(certificate, key, EVP_sha256());
}

char *certificate_make(const char *address)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    BIO *pem = BIO_new(BIO_s_secmem());
    char *text = NULL;
    if (key && certificate && pem && fill_in(certificate, key, address) &&
        PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL) &&
        PEM_write_bio_X509(pem, certificate)) {
        char *bytes;
        long size = BIO_get_mem_data(pem, &bytes);
        text = strndup(bytes, (size_t)size);
    }
    BIO_free(pem);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return text;
}
