local M = {}

---Starts the server for every buffer of prose.
---@param settings? table See |formalist-settings|.
function M.setup(settings)
  if settings and next(settings) then
    vim.lsp.config('formalist', { settings = { formalist = settings } })
  end
  vim.lsp.enable('formalist')
end

---The buffer's formality, for a status line; empty where there is none.
---@param buffer? integer
---@return string
function M.status(buffer)
  local formality = vim.b[buffer or 0].formalist_formality
  return formality and ('Formality %.0f'):format(formality) or ''
end

---Applies every fix that cannot change the meaning.
function M.fix_all()
  vim.lsp.buf.code_action({
    context = { only = { 'source.fixAll.formalist' }, diagnostics = {} },
    apply = true,
  })
end

---@package
function M.on_status(status)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) and vim.uri_from_bufnr(buffer) == status.uri then
      vim.b[buffer].formalist_formality = status.formality ~= vim.NIL and status.formality or nil
      vim.cmd.redrawstatus()
    end
  end
end

return M
