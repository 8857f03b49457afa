about: clang suggests no name for an attribute in capitals, and both compilers ignore it.
args: -T cs_6_0 -E main
hlsl: |
  [ROOTSIGNATURE("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: dropped
