// Object-like and function-like macros, and what stops them.
#define ONE 1
#define ALIAS ONE
#define SELF SELF + 1
#define PING PONG a
#define PONG PING b
#define EMPTY
#define SPACED (x) x
#define SAME(x) x
#define PAIR(a, b) [a | b]
#define NONE() nothing
#define CALLS SAME
#define OPEN SAME(
#define TWICE(f, x) f(f(x))
#define TAIL(x) x * NEXT
#define NEXT(x) TAIL(x)
ALIAS SELF PING PONG EMPTY SPACED;
SAME SAME(SAME)(2) SAME(SAME(3)) SAME((a, b)) SAME() NONE() NONE;
PAIR(,) PAIR(ONE, PAIR(2, 3)) CALLS(4) OPEN 5) TWICE(SAME, 6) TAIL(7)(8);
SAME
  (
    over /* several */ lines // too
  );
SAME EMPTY (9);
#undef ONE
ALIAS;
#define ONE uno
ALIAS __LINE__;
#line 100 "elsewhere.hlsl"
__LINE__ __FILE__;
