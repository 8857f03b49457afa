included_once
"a," "b, c" "d" "e";
name "// no comment" "/* nor this */" 1.5e+3f .5 a.b R"x(raw ) " text)x";
late;
