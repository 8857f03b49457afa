about: Under -T rootsig, it is an error if -E names no macro.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define OTHER "CBV(b1)"
expect:
  dxc: {message: "undeclared identifier RS"}
  clang: {message: "entry, RS, was not defined"}
