#include "cli/generating/job.h"

#include "cli/report.h"
#include "text/write.h"

void gen_add_board(struct gen_job *job)
{
    write_case(&job->text, &job->board);
    job->written++;
}

int gen_print_added(struct gen_job *job)
{
    int code = print_buffer(&job->text);
    buffer_clear(&job->text);
    return code;
}

int gen_end_file(struct gen_job *job, int code)
{
    if (ferror(stdout) || (job->written == 0 && job->count > 0)) {
        return code;
    }
    write_terminator(&job->text, job->problem.puzzle);
    int printed = gen_print_added(job);
    return printed == EXIT_DONE ? code : printed;
}
