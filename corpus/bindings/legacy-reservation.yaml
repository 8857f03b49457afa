about: Under -flegacy-resource-reservation, an unused resource reserves its register and needs no entry.
args: -T ps_6_0 -E main -flegacy-resource-reservation
validate: true
hlsl: |
  StructuredBuffer<float> spare : register(t0);
  StructuredBuffer<float> heights;
  [RootSignature("SRV(t1)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
