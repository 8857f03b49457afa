about: The number of root constants is not compared with the buffer's size.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float4 colour; float power; };
  [RootSignature("RootConstants(num32BitConstants=1, b1)")]
  float main() : SV_Target { return power; }
expect:
  dxc: accepted
