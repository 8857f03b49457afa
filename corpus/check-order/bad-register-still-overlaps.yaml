about: clang looks for overlaps even among registers that it has refused.
source: CBV(b4294967295), CBV(b4294967295)
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'b\[4294967295;unbounded\) and b\[4294967295;unbounded\) overlap within space = 0 and visibility = All'}
