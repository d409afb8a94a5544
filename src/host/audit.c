#include "arpg/host/audit.h"

static Verdict begin(Audit *audit, const char *host_folder, const Buffer *text, Problems *reasons) {
    Recording recording;
    if (recording_parse(&recording, &(Source){.name = "entry", .text = text, .problems = reasons}))
        return verify_begin(&audit->verifier, recording, "entry", host_folder, reasons);
    recording_free(&recording);
    return VERDICT_REFUSED;
}

bool audit_work(Audit *audit, const char *host_folder, const PlayerName *name, int64_t ticks,
                Problems *problems) {
    Problems reasons = {0};
    Verdict verdict = VERDICT_PENDING;
    if (audit->entry.id) {
        verdict = verify_continue(&audit->verifier, ticks, &reasons);
    } else {
        const int64_t id = scores_find_unverified(host_folder, name, problems);
        Buffer text = {0};
        if (id && scores_read(host_folder, id, &audit->entry, &text, problems))
            verdict = begin(audit, host_folder, &text, &reasons);
        buffer_free(&text);
    }
    if (verdict == VERDICT_PENDING)
        return audit->entry.id;
    const bool is_good =
        verdict == VERDICT_GOOD && result_is_same(&audit->verifier.result, &audit->entry.result);
    if (!is_good)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = "arpg"},
                     "an entry of %s's is removed (%s)", audit->entry.name.text,
                     reasons.errors ? problems_first_cause(&reasons)
                                    : "its replay has another result");
    const bool settled = scores_settle(host_folder, audit->entry.id, is_good, problems);
    problems_free(&reasons);
    audit_free(audit);
    return settled;
}

void audit_free(Audit *audit) {
    verify_free(&audit->verifier);
    *audit = (Audit){0};
}
