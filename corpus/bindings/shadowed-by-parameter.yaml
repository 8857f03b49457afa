about: A parameter hides a member of a constant buffer.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("")]
  float main(float power : POWER) : SV_Target { return power; }
expect:
  dxc: accepted
