about: An unused resource takes no implicit register.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> spare;
  StructuredBuffer<float> heights;
  [RootSignature("SRV(t0)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
