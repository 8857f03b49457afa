// Comments, continuations and includes.
#include "once.hlsli"
#define HEADER "once.hlsli"
#include HEADER
#define PIECES "a," /* between */ \
    "b,\
 c" \
    /* over
       two lines */ "d" // and a comment that goes on \
    not_a_token
#define DANGLING "e" \

PIECES DANGLING;
#def\
ine SPLIT na\
me
SPL\
IT "// no comment" "/* nor this */" 1.5e+3f .5 a.b R"x(raw ) " text)x";
/* before */ # /* inside */ define LATE late
#
LATE;
