about: An error about the rest of a shader is no rejection, and does not hide a dropped signature.
args: -T ps_6_0 -E main
hlsl: |
  [RootSignature("StaticSampler(s0, maxLOD=FLT_MAX)")]
  float4 main() : SV_Target { return 0; }
expect:
  dxc: {id: dxc-expected-float}
  clang: dropped
