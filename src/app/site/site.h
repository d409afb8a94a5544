// The boards as a static web site.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/io/file.h"

#include <pthread.h>

// Starts as {0}, but for its first three.
typedef struct Site {
    const char *folder;
    Scores scores;
    Problems *problems;
    PathArray written; // the names of its files
} Site;

void site_write(Site *site);

// job.c: a share of the site that another thread writes.

typedef void JobWork(Site *site, const void *context);

typedef struct Job {
    Site site;
    Problems problems;
    JobWork *work;
    const void *context;
    pthread_t thread;
    bool has_thread;
} Job;

// The job must stay where it is.
void job_start(Job *job, const Site *site, JobWork *work, const void *context);
// Waits for it, and gives the site its files and its problems.
void job_finish(Job *job, Site *site);

// pages.c: HTML, and the site's files.

// As text, whatever it holds.
void page_add_text(Buffer *page, const char *text);
void page_begin(Buffer *page, const char *title);
// Ends the page, writes it under that name, and frees it.
void page_write(Site *site, Buffer *page, const char *name);
void site_write_file(Site *site, const char *name, const char *text);
// Refuses a folder that holds another site.
bool site_open(Site *site);
// Removes the files of ours that this site no longer has, such as those with an old name.
void site_close(Site *site);
