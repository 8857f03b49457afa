about: A function in a namespace finds that namespace's resource first.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  namespace water {
    Buffer<float> heights : register(t4);
    float level() { return heights[0]; }
  }
  [RootSignature("DescriptorTable(SRV(t4))")]
  float main() : SV_Target { return water::level(); }
expect:
  dxc: accepted
