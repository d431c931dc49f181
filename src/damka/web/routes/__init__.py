"""One module a resource. `damka.web.api` lists their routers."""
