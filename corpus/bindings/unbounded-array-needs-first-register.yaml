about: An unbounded array needs only its first register.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[] : register(t4);
  [RootSignature("DescriptorTable(SRV(t4))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: accepted
