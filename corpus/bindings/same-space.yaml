about: An entry in the resource's own space binds it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> heights : register(t0, space2);
  [RootSignature("SRV(t0, space=2)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
