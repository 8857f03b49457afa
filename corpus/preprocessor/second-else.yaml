about: Both compilers reject a second else directive in one conditional.
args: -T cs_6_0 -E main
hlsl: |
  #if 0
  #else
  [RootSignature("CBV(b1)")]
  #else
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {message: "#else after #else"}
  clang: {message: "#else after #else"}
