"SLOT" "12" "" "a + b" "a b" "\"q\\n\" '\"' '\\\\'";
"CBV(b0,space=12)" "a b" "a()b" "-12 - 12";
bSLOT pasted x x a bc d 1e3 <<;
ac c b 123 12 "b3" "u3";
"" [] "a, b,c" [a, b,c] 1: 1: 2, (3, 4) f(1) f(1, 2, 3) g(1, 2);
