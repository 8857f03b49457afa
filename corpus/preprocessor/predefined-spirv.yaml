about: Under -spirv, a test for __spirv__ hides a broken attribute from both compilers.
args: -T cs_6_0 -E main -spirv
hlsl: |
  #ifndef __spirv__
  [RootSignature("CBV(xx)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: dropped
