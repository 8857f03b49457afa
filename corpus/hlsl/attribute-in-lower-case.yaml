about: An attribute in another letter case is ignored, so the shader has no signature.
args: -T cs_6_0 -E main
hlsl: |
  [rootsignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: dropped
