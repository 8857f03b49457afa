about: A comparison sampler may be a static sampler whose filter does not compare.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t0);
  SamplerComparisonState nearer : register(s2);
  [RootSignature("DescriptorTable(SRV(t0)), "
                 "StaticSampler(s2, filter=FILTER_MIN_MAG_MIP_POINT)")]
  float main() : SV_Target { return map.SampleCmp(nearer, 0.5, 0.5); }
expect:
  dxc: accepted
