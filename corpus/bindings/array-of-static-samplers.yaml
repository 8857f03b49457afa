about: Adjacent static samplers do not bind an array of samplers.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerState wrap[2] : register(s2);
  [RootSignature("DescriptorTable(SRV(t0)), StaticSampler(s2), StaticSampler(s3)")]
  float main() : SV_Target { return map.Sample(wrap[1], 0.5); }
expect:
  dxc: {id: dxc-unbound-resource, message: 'sampler .*\(RegisterSpace=0, NumDescriptors=2, BaseShaderRegister=2\)'}
