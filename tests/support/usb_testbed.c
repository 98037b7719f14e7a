/* Keeps a umockdev testbed, whose folder it prints. Each line of input, "add NAME VID PID" or
 * "remove NAME", changes its /sys, tells udev's listeners, and is answered with "done". */
#include <stdio.h>
#include <string.h>
#include <umockdev.h>

static void add(UMockdevTestbed *testbed, const char *name, const char *vendor, const char *product)
{
    char usb[64], link[256];
    snprintf(usb, sizeof usb, "usb-%s", name);
    char *device = umockdev_testbed_add_device(
        testbed, "usb", usb, NULL, "idVendor", vendor, "idProduct", product, "busnum", "1",
        "devnum", "2", "product", "Board", "manufacturer", "Maker", "serial", name, NULL, NULL);
    char *interface = umockdev_testbed_add_device(testbed, "usb", name, device, NULL, NULL);
    snprintf(link, sizeof link, "tty/%s", name);
    /* As the udev rule would, so that a ModemManager on this machine is of no concern. */
    char *tty = umockdev_testbed_add_device(testbed, "tty", link, interface, NULL,
                                            "ID_MM_DEVICE_IGNORE", "1", NULL);
    umockdev_testbed_set_attribute_link(testbed, tty, "device", "../..");
    umockdev_testbed_uevent(testbed, tty, "change");
    g_free(tty);
    g_free(interface);
    g_free(device);
}

static void take_out(UMockdevTestbed *testbed, const char *name)
{
    char path[256];
    snprintf(path, sizeof path, "/sys/devices/usb-%s/%s/tty/%s", name, name, name);
    umockdev_testbed_uevent(testbed, path, "remove");
    umockdev_testbed_remove_device(testbed, path);
    *strstr(path, "/tty/") = '\0';
    umockdev_testbed_remove_device(testbed, path);
    *strrchr(path, '/') = '\0';
    umockdev_testbed_remove_device(testbed, path);
}

int main(void)
{
    UMockdevTestbed *testbed = umockdev_testbed_new();
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts(umockdev_testbed_get_root_dir(testbed));
    for (char line[128], name[32], vendor[8], product[8]; fgets(line, sizeof line, stdin);) {
        if (sscanf(line, "add %31s %7s %7s", name, vendor, product) == 3)
            add(testbed, name, vendor, product);
        else if (sscanf(line, "remove %31s", name) == 1)
            take_out(testbed, name);
        puts("done");
    }
    g_object_unref(testbed);
    return 0;
}
