/* Preloaded, this answers SIGUSR1 with the bytes that malloc has handed out, on stderr. Unlike
 * resident memory, they do not depend on what the allocator happens to have given back. */
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>

static sigset_t asking;

static void *answer(void *unused)
{
    for (int number; sigwait(&asking, &number) == 0;) {
        struct mallinfo2 heap = mallinfo2();
        fprintf(stderr, "heap %zu\n", heap.uordblks + heap.hblkhd);
    }
    return unused;
}

__attribute__((constructor)) static void start(void)
{
    sigset_t all, before;
    pthread_t thread;
    sigaddset(&asking, SIGUSR1);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_create(&thread, NULL, answer, NULL);
    sigaddset(&before, SIGUSR1);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
