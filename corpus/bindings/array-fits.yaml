about: A range as long as an array binds it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[3] : register(t1);
  [RootSignature("DescriptorTable(SRV(t1, numDescriptors=3))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: accepted
