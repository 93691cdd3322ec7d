import { createTableMemory } from "../../adapters/memory/table.ts";
import type { Reader } from "../../shared/dialogue/reader.ts";
import type { Embedder } from "../../shared/embeddings/embedder.ts";
import type { Guard } from "../../shared/guard/guard.ts";
import type { KnowledgeBase } from "../../shared/knowledge/knowledge.ts";
import type { Memory } from "../../shared/memory/memory.ts";
import type { Models } from "../../shared/models/models.ts";
import { modelSettings } from "../../shared/models/settings.ts";
import { once } from "../../shared/support/once.ts";
import { templateWording, type Wording } from "../../shared/wording/wording.ts";
import type { Context } from "./context.ts";

/** The parts that read and write words. Each is built, and its packages loaded, when a service first asks for it. */
export interface Language {
  embedder(): Promise<Embedder | undefined>;
  models(): Promise<Models | undefined>;
  reader(): Promise<Reader>;
  knowledge(): Promise<KnowledgeBase[]>;
  guard(): Promise<Guard>;
  wording(): Promise<Wording>;
  memory(): Promise<Memory>;
}

export function createLanguage(context: Context): Language {
  const { shop } = context;
  const settings = modelSettings(context.env);

  const embedder = once(async () => {
    if (settings.DESKHAND_EMBEDDINGS === "none") return undefined;
    const loaded = await (settings.DESKHAND_EMBEDDINGS === "local"
      ? (await import("../../adapters/models/onnx/local.ts")).loadLocalEmbedder(context)
      : (await import("../../adapters/models/embeddings.ts")).connectEmbedder(settings, context));
    context.onStop(() => loaded?.close());
    return loaded;
  });

  const models = once(async () => {
    if (settings.DESKHAND_MODEL === "none") return undefined;
    return (await import("../../adapters/models/models.ts")).createModels(context, shop, settings);
  });

  const reader = once(async () => {
    const { createBuiltinReader } = await import("../../services/router/reader/index.ts");
    const { withCatalogue } = await import("../../services/router/reader/shopping/index.ts");
    const builtin = await createBuiltinReader(shop, await embedder());
    const configured = await models();
    if (!configured) return withCatalogue(builtin);
    return withCatalogue(
      await (await import("../../services/router/model/index.ts")).withModel(builtin, shop, configured),
    );
  });

  const knowledge = once(async () => {
    const local = await (await import("../../adapters/knowledge/local.ts")).loadKnowledgeBases(
      shop,
      await embedder(),
      context.oneMessage,
    );
    const remote = settings.DESKHAND_KNOWLEDGE_BASES;
    if (Object.keys(remote).length === 0) return local;
    return (await import("../../adapters/knowledge/bedrock.ts")).withRemoteBases(local, remote, context);
  });

  const guard = once(async () => {
    const builtin = await (await import("../../adapters/guard/builtin.ts")).createBuiltinGuard(shop);
    const { DESKHAND_GUARDRAIL_ID: id, DESKHAND_GUARDRAIL_VERSION: version } = settings;
    if (!id || !version) return builtin;
    return (await import("../../adapters/guard/bedrock.ts")).withGuardrail(builtin, { id, version }, context);
  });

  const wording = once(async () => {
    const configured = shop.models.templateOnly === true ? undefined : await models();
    if (!configured) return templateWording;
    const { createModelWording } = await import("../../services/communication/writer/index.ts");
    return createModelWording(shop, configured, await guard());
  });

  const memory = once(async () => {
    const builtin = createTableMemory(context);
    const id = settings.DESKHAND_MEMORY_ID;
    return id
      ? (await import("../../adapters/memory/agentcore.ts")).withAgentCoreMemory(builtin, id, context)
      : builtin;
  });

  return { embedder, models, reader, knowledge, guard, wording, memory };
}
