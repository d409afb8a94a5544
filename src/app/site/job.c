#include "app/site/site.h"

static void *run(void *context) {
    Job *job = context;
    job->work(&job->site, job->context);
    return NULL;
}

void job_start(Job *job, const Site *site, JobWork *work, const void *context) {
    *job = (Job){.site = {site->folder, site->scores, .problems = &job->problems},
                 .work = work,
                 .context = context};
    job->has_thread = pthread_create(&job->thread, NULL, run, job) == 0;
}

void job_finish(Job *job, Site *site) {
    if (job->has_thread)
        pthread_join(job->thread, NULL);
    else
        run(job);
    problems_move(site->problems, &job->problems);
    ARRAY_EACH (char *, name, &job->site.written)
        array_push(&site->written, *name);
    array_free(&job->site.written);
}
