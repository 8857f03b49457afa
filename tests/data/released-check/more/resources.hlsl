Texture2D sky : register(t0, space1);
Texture2D layers[4] : register(t1);
Buffer<float4> typed : register(t9);
float4 tint;

[RootSignature("SRV(t9)")]
float4 main() : SV_Target {
    Texture2D any = ResourceDescriptorHeap[0];
    return sky.Load(0) + layers[1].Load(0) + typed[0] + tint + any.Load(0);
}
