about: Under -spirv, both compilers leave out a valid signature.
args: -T cs_6_0 -E main -spirv
hlsl: |
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: dropped
