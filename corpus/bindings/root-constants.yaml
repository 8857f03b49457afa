about: Root constants bind a constant buffer.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootConstants(num32BitConstants=1, b1)")]
  float main() : SV_Target { return power; }
expect:
  dxc: accepted
