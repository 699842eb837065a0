---@type vim.lsp.Config
return {
  cmd = { 'formalist', 'server' },
  filetypes = {
    'text',
    'markdown',
    'markdown.mdx',
    'mdx',
    'quarto',
    'rmd',
    'tex',
    'plaintex',
    'rst',
    'html',
    'org',
  },
  root_markers = { '.formalist.toml', '.git' },
  capabilities = { experimental = { formalistStatus = true } },
  settings = { formalist = { sentenceMark = 'start' } },
  handlers = {
    ['formalist/status'] = function(_, status)
      require('formalist').on_status(status)
    end,
  },
  before_init = function(params)
    -- Neovim 0.11 cannot be told to pull again when the settings change, so it is pushed to.
    if not vim.tbl_get(params.capabilities, 'workspace', 'diagnostics', 'refreshSupport') then
      params.capabilities.textDocument.diagnostic = nil
    end
  end,
}
