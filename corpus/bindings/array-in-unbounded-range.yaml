about: An unbounded range binds an array that starts inside it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[100] : register(t40);
  [RootSignature("DescriptorTable(SRV(t1, numDescriptors=unbounded))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: accepted
