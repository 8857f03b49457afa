about: A table of samplers binds a sampler.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerState wrap : register(s2);
  [RootSignature("DescriptorTable(SRV(t0)), DescriptorTable(Sampler(s2))")]
  float main() : SV_Target { return map.Sample(wrap, 0.5); }
expect:
  dxc: accepted
