#include "arpg/host/audit.h"

#include "arpg/host/waiting.h"

#include <inttypes.h>

// The host stored the level with the entry, so it is the one that the game began on.
static Verdict begin(Audit *audit, const Buffer *text) {
    Verifier *verifier = &audit->verifier;
    Buffer level = {0};
    verifier->paint = audit->paint;
    const bool is_whole = recording_parse_quietly(&verifier->recording, text) &&
                          recording_level_text(&verifier->recording, &level);
    // No time is given, since the host judged at the game's end whether its board was open.
    const Verdict verdict = is_whole ? verify_begin(verifier, &level, audit->entry.season, 0)
                                     : verify_refuse(verifier, "its recording is damaged");
    buffer_free(&level);
    return verdict;
}

bool audit_work(Audit *audit, Scores scores, const PlayerName *name, int64_t ticks,
                Problems *problems) {
    Verifier *verifier = &audit->verifier;
    Verdict verdict = VERDICT_PENDING;
    if (audit->entry.id) {
        verdict = verify_continue(verifier, ticks);
    } else {
        const int64_t id = scores_find_unverified(scores, name, problems);
        Buffer text = {0};
        if (id && scores_read(scores, id, &audit->entry, &text, problems))
            verdict = begin(audit, &text);
        else
            audit_free(audit);
        buffer_free(&text);
    }
    if (verdict == VERDICT_PENDING)
        return audit->entry.id;
    if (verdict == VERDICT_GOOD && !result_is_same(&verifier->result, &audit->entry.result))
        verdict = verify_refuse(verifier, "its replay has another result");
    const bool settled = scores_settle(scores, audit->entry.id,
                                       verdict == VERDICT_GOOD ? NULL : verifier->why, problems);
    if (settled && verdict == VERDICT_GOOD)
        leaders_keep_stills(scores, audit->entry.id, &verifier->stills);
    else if (settled)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "entry %" PRId64 ", of %s, is set aside: %s", audit->entry.id,
                     audit->entry.name.text, verifier->why);
    audit_free(audit);
    return settled;
}

void audit_free(Audit *audit) {
    verify_free(&audit->verifier);
    *audit = (Audit){.paint = audit->paint};
}

bool audit_all(Scores scores, StillPainter *paint, Problems *problems) {
    Audit audit = {.paint = paint};
    if (waiting_enter_all(scores, problems))
        while (audit_work(&audit, scores, NULL, INT64_MAX, problems))
            continue;
    audit_free(&audit);
    return !problems->errors;
}

bool audit_find_stills(Scores scores, int64_t id, StillPainter *paint, Buffer *stills) {
    if (leaders_read_stills(scores, id, stills))
        return true;
    Audit audit = {.paint = paint};
    Buffer text = {0};
    Problems ignored = {0};
    const bool is_replayed = scores_read(scores, id, &audit.entry, &text, &ignored) &&
                             begin(&audit, &text) == VERDICT_PENDING &&
                             verify_continue(&audit.verifier, INT64_MAX) == VERDICT_GOOD;
    if (is_replayed) {
        buffer_add(stills, audit.verifier.stills.data, audit.verifier.stills.size);
        leaders_keep_stills(scores, id, stills);
    }
    problems_free(&ignored);
    buffer_free(&text);
    audit_free(&audit);
    return is_replayed;
}
