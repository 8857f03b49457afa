about: Entries that nothing uses are no fault.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b1), CBV(b2), UAV(u0)")]
  float main() : SV_Target { return power; }
expect:
  dxc: accepted
