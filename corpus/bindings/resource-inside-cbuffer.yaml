about: A resource that is declared inside a cbuffer does not make the cbuffer used.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; StructuredBuffer<float> heights; };
  [RootSignature("SRV(t0)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
