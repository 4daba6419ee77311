// Starts Swagger UI on the service's own description.

/** @type {(settings: object) => unknown} */
const startViewer = Reflect.get(globalThis, "SwaggerUIBundle");

startViewer({ url: "/openapi.yaml", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null });
