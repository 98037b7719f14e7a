/* A thread for work that waits on the disk, so that play never does. */
#ifndef SWINGD_CLI_SERVE_WORKER_H
#define SWINGD_CLI_SERVE_WORKER_H

struct job {
    void (*work)(struct job *job);   /* on the worker's thread */
    void (*finish)(struct job *job); /* then on the caller's; frees the job */
    struct job *next;
};

struct worker;

/* Adds to the eventfd `done_fd` whenever worker_collect() has something to do. */
struct worker *worker_start(int done_fd);
void worker_add(struct worker *worker, struct job *job);
void worker_collect(struct worker *worker);

/* Works off and finishes what is left. NULL is allowed. */
void worker_stop(struct worker *worker);

#endif
