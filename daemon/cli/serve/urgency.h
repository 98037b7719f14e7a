/* Lets the loop cut in on a busy core, such as one that a browser is drawing on. */
#ifndef SWINGD_CLI_SERVE_URGENCY_H
#define SWINGD_CLI_SERVE_URGENCY_H

/* For the calling thread, and those that it starts afterwards. */
void urgency_claim(void);

#endif
