about: Adjacent ranges of one table are not joined to bind an array.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> layers[2] : register(t0);
  [RootSignature("DescriptorTable(SRV(t0), SRV(t1))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=2, BaseShaderRegister=0\)'}
