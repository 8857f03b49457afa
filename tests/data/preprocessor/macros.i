1 SELF + 1 PING b a PONG a b (x) x;
SAME SAME(2) 3 (a, b) nothing NONE;
[ | ] [1 | [2 | 3]] 4 5 6 7 * 8 * NEXT;
over lines;
SAME (9);
ONE;
uno 28;
100 "elsewhere.hlsl";
