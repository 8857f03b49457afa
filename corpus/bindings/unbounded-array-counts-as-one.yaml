about: An unbounded array that is not bound is reported as one descriptor.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[] : register(t4);
  [RootSignature("DescriptorTable(SRV(t5, numDescriptors=unbounded))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=4\)'}
