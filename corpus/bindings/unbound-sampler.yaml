about: A sampler needs an entry for its register, and the message has its class in lower case.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerState wrap : register(s2);
  [RootSignature("DescriptorTable(SRV(t0))")]
  float main() : SV_Target { return map.Sample(wrap, 0.5); }
expect:
  dxc: {id: dxc-unbound-resource, message: 'sampler .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=2\)'}
