about: A root descriptor binds an unbounded array of structured buffers.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> layers[] : register(t4);
  [RootSignature("SRV(t4)")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: accepted
