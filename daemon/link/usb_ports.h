/* Finding and opening our boards' serial ports without disturbing anyone else's. */
#ifndef SWINGD_LINK_USB_PORTS_H
#define SWINGD_LINK_USB_PORTS_H

#include <libserialport.h>
#include <stddef.h>

/* Calls `found` with the path of each port that has one of our boards' USB ids. Opens none. */
void usb_ports_list(void (*found)(void *context, const char *path), void *context);

/* Opens the port raw and for ourselves alone, and writes nothing. NULL, with errno, on failure. */
struct sp_port *usb_port_open(const char *path);
void usb_port_close(struct sp_port *port);

/* A sentence that says why `path` did not open, and what to do about it. */
void usb_port_explain(const char *path, int error, char *text, size_t size);

#endif
