// #, ## and variadic macros.
#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(a, b) a ## b
#define JOIN3(a, b, c) a##b##c
#define LATE_JOIN(a, b) JOIN(a, b)
#define SLOT 12
#define NOTHING
#define b12 pasted
#define REGISTER(n) EXPANDED(b##n) TEXT(u ## n)
#define ALL(...) #__VA_ARGS__ [__VA_ARGS__]
#define REST(first, ...) first: __VA_ARGS__
#define COMMA(first, ...) f(first, ##__VA_ARGS__)
#define NAMED(rest...) g(rest)
#define GLUED SL ## OT
TEXT(SLOT) EXPANDED(SLOT) TEXT() TEXT(  a  +   b  ) TEXT(a/**/b) TEXT("q\n" '"' '\\');
EXPANDED(CBV(b0,space=SLOT)) EXPANDED(a NOTHING b) EXPANDED(a(NOTHING)b) EXPANDED(-SLOT - SLOT);
JOIN(b, SLOT) LATE_JOIN(b, SLOT) JOIN(, x) JOIN(x, ) JOIN(, ) JOIN(a b, c d) JOIN(1, e3) JOIN(<, <);
JOIN3(a, , c) JOIN3(, , c) JOIN3(, b, ) JOIN3(1, 2, 3) GLUED REGISTER(3);
ALL() ALL(a, b,c) REST(1) REST(1, 2, (3, 4)) COMMA(1) COMMA(1, 2, 3) NAMED(1, 2);
